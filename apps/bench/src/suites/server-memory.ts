import { setTimeout } from "node:timers/promises";
import { withServer } from "../server/harness.js";
import { cycle, stock, timed } from "../server/requests.js";
import type { Suite, Table } from "../suite.js";

const MINUTES = 10;
const SENTENCES_A_REQUEST = 3;
/** Between requests, so that the run measures memory and not the machine. */
const PAUSE_MS = 5;

/** Puts a word that was never sent before into each text, so that no cache ever has them all. */
function withNewWords(): (text: string) => string {
  let count = 26 ** 5;
  const letterOf = (digit: string) => String.fromCharCode(97 + Number.parseInt(digit, 26));
  return (text) => text.replace(" ", ` ${(count++).toString(26).replace(/./g, letterOf)} `);
}

export const suite: Suite = {
  tables: () =>
    withServer(async ({ connect, residentMb }) => {
      const send = connect();
      const { requests, sizes } = await stock(send, withNewWords());
      const nextRequest = cycle(Object.values(requests));
      const rows: Table["rows"] = [];
      const start = performance.now();
      let count = 0;
      for (let minute = 1; minute <= MINUTES; minute++) {
        const samples: number[] = [];
        while (performance.now() - start < minute * 60_000) {
          await timed(send, nextRequest()(SENTENCES_A_REQUEST));
          if (count++ % 20 === 0) samples.push(Math.round(await residentMb()));
          await setTimeout(PAUSE_MS);
        }
        rows.push([minute, count, Math.min(...samples), Math.max(...samples)]);
      }
      const columns = ["Minute", "Requests so far", "Resident, least (MB)", "Resident, most (MB)"];
      return [{ title: `Server memory on new text, taking the routes in turn (${sizes})`, columns, rows }];
    }),
};
