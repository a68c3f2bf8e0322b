import { lazy } from "@samesense/core";
import type { StoredCell } from "./types.js";

/**
 * The formats that a workbook names by number alone (ECMA-376, part 1, 18.8.30). Numbers 14 and 22 follow the reader's
 * region, and are given in the one order that no region misreads.
 */
const BUILT_IN: Record<number, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "yyyy-mm-dd",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "yyyy-mm-dd hh:mm",
  37: "#,##0;(#,##0)",
  38: "#,##0;(#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
};

function patternOf(format: StoredCell["format"] = 0): string {
  if (typeof format === "string") return format;
  // East Asian editions of Excel have more times and dates of their own.
  if (format === 32 || format === 33) return BUILT_IN[21];
  const isRegionalDate = (format >= 27 && format <= 36) || (format >= 50 && format <= 58);
  return BUILT_IN[isRegionalDate ? 14 : format] ?? "General";
}

/** Excel stores 17 digits, of which it shows 15: 0.1 is kept as 0.10000000000000001. */
const plainNumber = (value: string) => (/^\d+$/.test(value) ? value : String(Number(Number(value).toPrecision(15))));

export const loadNumberFormats = lazy(async () => {
  const { format: apply, getFormatDateInfo, isValidFormat } = await import("numfmt");
  return {
    /** What Excel shows in a column that is wide enough. A format that would show nothing is passed over. */
    show({ type, value, format }: StoredCell): string {
      if (type === "boolean") return value === "1" || value === "true" ? "TRUE" : "FALSE";
      const pattern = patternOf(format);
      const plain = type === "number" ? plainNumber(value) : value;
      // Programs write ids of more digits than a number holds.
      if (type === "error" || /^(?:general|@)$/i.test(pattern) || /^\d{16,}$/.test(value)) return plain;
      const options = { throws: false, invalid: "", overflow: "" };
      const shown = apply(pattern, type === "number" ? Number(value) : value, options).trim();
      return shown === "" || shown === value.trim() ? plain : shown;
    },
    /** Whether it shows a day of the calendar, and not only a time or duration. */
    isDate(format: StoredCell["format"]): boolean {
      const pattern = patternOf(format);
      return isValidFormat(pattern) && getFormatDateInfo(pattern).type.startsWith("date");
    },
  };
});
