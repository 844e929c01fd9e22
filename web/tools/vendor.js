// Copies the libraries that the client ships, unmodified, from node_modules to client/vendor.
// With --check it changes nothing, and fails if the two differ.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const WEB = join(import.meta.dirname, "..");
const VENDOR = join(WEB, "client", "vendor");
const PACKAGES = {
  "@fontsource-variable/outfit": ["files/outfit-latin-wght-normal.woff2"],
  "@preact/signals": ["dist/signals.module.js"],
  "@preact/signals-core": ["dist/signals-core.module.js"],
  htm: ["dist/htm.module.js"],
  preact: ["dist/preact.module.js", "hooks/dist/hooks.module.js"],
};

function wantedFiles() {
  const files = new Map();
  let versions = "";
  for (const [name, paths] of Object.entries(PACKAGES)) {
    const read = (path) => readFileSync(join(WEB, "node_modules", name, path));
    const { version, license } = JSON.parse(read("package.json"));
    versions += `${name} ${version} (${license})\n`;
    files.set(join(VENDOR, basename(name), "LICENSE.txt"), read("LICENSE"));
    for (const path of paths) files.set(join(VENDOR, basename(name), basename(path)), read(path));
  }
  return files.set(join(VENDOR, "VERSIONS.txt"), Buffer.from(versions));
}

function isUpToDate(wanted) {
  const present = readdirSync(VENDOR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return (
    present.length === wanted.size && present.every((path) => wanted.get(path)?.equals(readFileSync(path)))
  );
}

const wanted = wantedFiles();
if (!process.argv.includes("--check")) {
  rmSync(VENDOR, { recursive: true, force: true });
  for (const [path, content] of wanted) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
} else if (!isUpToDate(wanted)) {
  console.error("client/vendor differs from the installed packages. Run `npm run vendor` in web/.");
  process.exitCode = 1;
}
