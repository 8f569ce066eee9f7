// Links and files that leave or enter the page. Answers come back later, as events.

const LARGEST_FILE = 16_000_000;
const KEEP_DOWNLOAD_MS = 60_000;

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

export function createFiles(tell) {
  const notice = (text) => tell("notice", text);

  async function read(file) {
    if (!file) return;
    if (file.size > LARGEST_FILE) return notice("That file is too large to be one of Tumblewell's.");
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)] ?? "utf-8";
      tell("file", new TextDecoder(encoding).decode(bytes));
    } catch {
      notice("That file could not be read.");
    }
  }

  /** What was dropped or pasted: a file, or a link as text. */
  function receive(transfer) {
    const text = transfer.getData("text");
    if (transfer.files.length) read(transfer.files[0]);
    else if (text) tell("file", text.slice(0, LARGEST_FILE));
  }

  async function share(url, text) {
    try {
      return await navigator.share({ title: "Tumblewell", text, url });
    } catch (error) {
      // The player closed the share sheet, or it is still open from an earlier tap.
      if (error.name === "AbortError" || error.name === "InvalidStateError") return;
    }
    try {
      await navigator.clipboard.writeText(url);
      notice("Link copied");
    } catch {
      // A link in a file opens like any other replay.
      saveFile("tumblewell-link.txt", url);
      notice("The link could not be copied, so it was saved as a file.");
    }
  }

  // Safari forgets a file picker that is not in the document.
  const picker = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));
  picker.addEventListener("change", () => read(picker.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event.clipboardData));

  return {
    shareLink(fragment, text) {
      share(`${new URL(".", location.href)}#${fragment}`, text);
    },
    saveFile,
    pickFile() {
      picker.value = "";
      picker.click();
    },
  };
}
