// Prints the Khronos validator's errors and warnings for a .glb file, and fails if there are any.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @typedef {{severity: number, pointer?: string, message: string}} Issue */
/** @type {{validateBytes(bytes: Uint8Array): Promise<{issues: {messages: Issue[]}}>}} */
const validator = createRequire(import.meta.url)("gltf-validator");
const WARNING = 1;

const report = await validator.validateBytes(new Uint8Array(readFileSync(process.argv[2])));
for (const issue of report.issues.messages.filter(({ severity }) => severity <= WARNING)) {
  console.log(issue.pointer, issue.message);
  process.exitCode = 1;
}
