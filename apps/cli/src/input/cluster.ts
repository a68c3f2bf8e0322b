import { type Command, Option } from "commander";
import { refuseOptions, usageError } from "./flags.js";

export interface ClusterFlags {
  /** It may hold a password, so it is never printed. */
  opensearch?: string;
  opensearchName?: string;
}

/** `defaultName` is for the help. `replaces` are the options that a cluster makes pointless. */
export const addClusterOptions = (command: Command, defaultName: string, replaces: string[] = []) =>
  command
    .optionsGroup("OpenSearch:")
    .addOption(
      new Option(
        "--opensearch <url>",
        "use a cluster; sign in with SAMESENSE_OPENSEARCH_USERNAME and _PASSWORD",
      ).conflicts(replaces),
    )
    .option("--opensearch-name <name>", `the index there (default: ${defaultName})`)
    .hook("preAction", () => {
      const { opensearch } = command.opts<ClusterFlags>();
      if (opensearch === undefined) refuseOptions(command, ["opensearchName"], "needs --opensearch");
      else if (opensearch === "") throw usageError("--opensearch is empty. Give the cluster's URL.");
    });

export const clusterOptionsOf = (flags: ClusterFlags) => ({ url: flags.opensearch, name: flags.opensearchName });
