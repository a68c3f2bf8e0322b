const STEPS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["Home", [0, Number.NEGATIVE_INFINITY]],
  ["End", [0, Number.POSITIVE_INFINITY]],
]);

const nearest = <Item>(items: Item[], index: number) => items[Math.max(0, Math.min(index, items.length - 1))];

/** Makes rows of controls one tab stop, moved within by the arrow keys. `isTurned` says that rows now run downwards. */
export function arrowKeys(container: HTMLElement, rows: HTMLElement[][], isTurned = () => false): void {
  const controls = rows.flat();
  let current = controls[0];
  for (const control of controls) control.tabIndex = control === current ? 0 : -1;
  container.addEventListener("focusin", ({ target }) => {
    if (!controls.includes(target as HTMLElement)) return;
    current.tabIndex = -1;
    current = target as HTMLElement;
    current.tabIndex = 0;
  });
  container.addEventListener("keydown", (event) => {
    const step = STEPS.get(event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, across] = isTurned() && event.key.startsWith("Arrow") ? step.toReversed() : step;
    const row = rows.findIndex((cells) => cells.includes(current));
    nearest(nearest(rows, row + down), rows[row].indexOf(current) + across)?.focus();
  });
}
