// Changelogs are for users, so they name no commits, and give the new dependencies in one line.
exports.getReleaseLine = async ({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}`;

exports.getDependencyReleaseLine = async (_changesets, updated) =>
  updated.length === 0 ? "" : `- Needs ${updated.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ")}.`;
