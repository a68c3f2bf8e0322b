// Every repeat is bounded, or stops at the character that would start the next attempt, so that scanning stays linear.
const anyOf = (...forms: RegExp[]) => new RegExp(forms.map(({ source }) => source).join("|"), "y");

export const PERCENT_PLACEHOLDER = anyOf(
  /%%/,
  // After a digit, the sign is a percentage unless a lone conversion follows: "50%off", but "100%d".
  /(?<=\d)%(?:\d\$)?[sd](?![A-Za-z])/,
  /(?<!\d)%(?:[A-Za-z_]\w{2,63}%(?![A-Za-z\d])|\d\d?%(?![\w%(]))/,
  /(?<!\d)%(?!(?:L[dfg]|I64[dux]|[EO][A-Za-z])\b)[A-Z][A-Z\d_]{1,63}/,
  /%(?:\{[\w.]{1,64}\}|<\w{1,64}>(?:[\d.]{0,5}[sdf])?|#@\w{1,64}@)/,
  /(?<!(?<!%\d?)\d)%(?:\d\d?\$|\([\w .-]{1,64}\))?[-+#0',_^]{0,4}(?:\d{1,3}|\*(?:\d\$)?)?(?:\.(?:\d{1,3}|\*(?:\d\$)?)?(?=[a-zEGLX]))?(?:(?:hh?|ll?|I64|I32|[Lqjzt])?[diouxXeEfFgGaAcspn@]|[EOt]?[A-Za-z](?![A-Za-z]))/,
  /(?<!(?<!%\d?)\d)%L?\d\d?(?!\d)/,
);

export const BRACE_PLACEHOLDER = anyOf(
  /\{\{\{[^{}\n]{1,100}\}\}\}/,
  /\{\{[^{}\n]{1,100}\}\}/,
  /\{(?:\$?[\w.[\]-]{1,64})?(?:![rsa])?(?::[^{}\s"']{1,32}|, ?-?\w[\w ,:#./-]{0,40})?\}/,
  /\{ [$-]?[\w.-]{1,64} \}/,
);

export const DOLLAR_PLACEHOLDER = anyOf(
  /\$\{[^{}\n]{1,100}\}/,
  /\$\([A-Za-z_][\w.]{0,63}\)/,
  /\$(?:[A-Za-z_]\w{0,63}|\d)\$(?!\d)/,
  /(?<![A-Za-z\d$])\$(?!(?:US|AU|CA|NZ|HK)D?(?![A-Za-z_]))[A-Za-z_]\w{1,63}/,
  // "$1" is money, unless it is quoted alone or is part of a name.
  /(?<=["'“‘«„])\$\d(?=["'”’»“])|(?<=[_\\=])\$\d(?![\d.,])/,
);

// A first attribute needs a value, or "a <b and c> d" would hold a tag.
export const TAG =
  /<\/?(?:[A-Za-z][\w:.-]{0,63}|\d\d?)(?:(?=\s+(?:[\w:.@-]+\s*=|(?:async|checked|controls|defer|disabled|download|hidden|open|required|selected)\b))(?:\s+[\w:.@-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>=]+))?){1,64})?\s*\/?>/y;

/** Older pictographs, such as © and ↔, are emoji only with a variation selector. */
export const EMOJI =
  /\p{RI}{2}|[\d#*]\ufe0f?\u20e3|(?![\0-\u2319\u25aa-\u25fc](?!\ufe0f))[\p{Extended_Pictographic}\p{Emoji_Presentation}](?:\ufe0f|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}){0,32}/uy;

export const EMAIL_DOMAIN =
  /@(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]{0,62}\.){1,8}(?:[a-z]{2,24}|[A-Z]{2,24}|Com|Org|Net)(?![\p{L}\p{N}])/uy;

export const URL_START = /[a-z][a-z\d]{1,15}:\/\/(?=[^\s<>"])|mailto:(?=\w)|www\.(?=[\p{L}\p{N}])/iuy;

/** Endings that make a bare name an address. Those that are also words or file types ("in", "md") need "co." or a path. */
export const DOMAIN_END =
  /\.(?:(?:com|org|net|edu|gov|mil|info|biz|io|dev|ai|co|ac|uk|de|fr|eu|ca|au|jp|ru|nl|ch|tv|COM|ORG|EDU|GOV)(?:\.[a-z]{2}){0,2}(?![\w@-]|\.\w{1,63}@|\.(?:com|org|net|edu|gov)\b)|(?:[a-z]{2}|app)(?=\/\w)(?<!\.(?:js|ts|py|md|sh|rs|cc)))(?::\d{2,5})?/y;
