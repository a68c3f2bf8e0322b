import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Installation } from "./install.node.js";

export const HOST = "127.0.0.1";

/** A light compiler and collector: the nodes are short-lived, and share the processors with the tests. */
const LIGHT_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

const LOGGING = `appender.console.type = Console
appender.console.name = console
appender.console.layout.type = PatternLayout
appender.console.layout.pattern = %p %c{1} %m%n
rootLogger.level = warn
rootLogger.appenderRef.console.ref = console
`;

/**
 * Kills the node and removes its folder when standard input closes, as it does however the tests end. The shell must
 * print nothing then: with no reader left, that would end it.
 */
const SUPERVISOR = `exec 3<&0
nice "$1" & node=$!
(read -r _ <&3; kill -9 $node) >/dev/null 2>&1 &
wait $node 2>/dev/null
rm -rf "$2"`;

export interface Member {
  /** Throws, with the node's last output, if it has ended. */
  assertRunning(): void;
  kill(): Promise<void>;
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** OpenSearch refuses to run as root. */
function otherUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" })));
  return { uid, gid };
}

export function startMember({ home, java }: Installation, settings: Record<string, unknown>): Member {
  const user = otherUser();
  const folder = mkdtempSync(join(tmpdir(), "samesense-node-"));
  if (user) chownSync(folder, user.uid, user.gid);
  const allSettings = { ...settings, "path.data": join(folder, "data"), "path.logs": join(folder, "logs") };
  const jvmOptions = [
    "-Xms512m",
    "-Xmx512m",
    `-Djava.io.tmpdir=${folder}`,
    `-XX:ErrorFile=${join(folder, "crash.log")}`,
    "-javaagent:agent/opensearch-agent.jar",
  ];
  writeFileSync(join(folder, "opensearch.yml"), JSON.stringify(allSettings, null, 1));
  writeFileSync(join(folder, "jvm.options"), jvmOptions.join("\n"));
  writeFileSync(join(folder, "log4j2.properties"), LOGGING);

  const child = spawn("sh", ["-c", SUPERVISOR, "sh", join(home, "bin/opensearch"), folder], {
    ...user,
    cwd: folder,
    // Out of reach of Ctrl-C, which would end the supervisor before it has cleaned up.
    detached: true,
    env: {
      PATH: process.env.PATH,
      OPENSEARCH_JAVA_HOME: java,
      OPENSEARCH_PATH_CONF: folder,
      OPENSEARCH_TMPDIR: folder,
      JDK_JAVA_OPTIONS: LIGHT_JVM,
    },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output = (output + chunk).slice(-8000);
    });
  }
  const ended = once(child, "exit");
  return {
    assertRunning() {
      if (child.exitCode !== null) throw new Error(`An OpenSearch node ended. Its last output:\n${output}`);
    },
    async kill() {
      child.stdin.destroy();
      await ended;
    },
  };
}
