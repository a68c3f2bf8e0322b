/** A README's first `js` block. */
export const firstExample = (readme: string) => /^```js\r?\n(.*?)^```/ms.exec(readme)?.[1];

/** What the example says that it prints, in its `// =>` comments. */
export const promisedOutput = (example: string) =>
  Array.from(example.matchAll(/^\s*\/\/ =>(?: (.*))?$/gm), ([, line = ""]) => line).join("\n");

/** The same example as CommonJS, inside a function so that it may still await. */
export function withRequire(example: string): string {
  const body = example.replace(
    /^import (?:\* as )?(\{[^}]*\}|\w+) from ("[^"]+");/gm,
    (_, names: string, from: string) => `const ${names.replaceAll(" as ", ": ")} = require(${from});`,
  );
  return `(async () => {\n${body}\n})();\n`;
}
