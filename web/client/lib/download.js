/** Hands the browser some JSON to save.
 * @param {string} filename  @param {unknown} content */
export function downloadJson(filename, content) {
  const file = new Blob([JSON.stringify(content, null, 2)], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: filename,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
