// Catches what the page downloads, for a browser that would ask in a dialog where to save it.

const blobs = new Map();
const { createObjectURL, revokeObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  blobs.set(address, blob);
  return address;
};
URL.revokeObjectURL = (address) => {
  blobs.delete(address);
  revokeObjectURL(address);
};

harness.downloads = [];
function catchDownload(event) {
  const link = event.target.closest?.("a[download]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  harness.downloads.push({ name: link.download, blob: blobs.get(link.href) });
}
addEventListener("click", catchDownload);

// A click on a link outside the document never reaches the window.
HTMLAnchorElement.prototype.click = function () {
  this.addEventListener("click", catchDownload);
  HTMLElement.prototype.click.call(this);
};
