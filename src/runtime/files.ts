/** Null if it cannot be read. Unlike `file.text()`, a FileReader also understands the UTF-16 that some editors save. */
export async function readText(file: File): Promise<string | null> {
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return typeof reader.result === 'string' ? reader.result : null;
}

function save(name: string, address: string): void {
  const link = document.createElement('a');
  link.href = address;
  link.download = name;
  link.click();
}

/** Puts a file in the player's downloads. */
export function saveText(name: string, type: string, text: string): void {
  save(name, `data:${type},${encodeURIComponent(text)}`);
}

/** Puts a canvas's picture in the player's downloads, as a PNG, and returns its address. */
export function savePicture(name: string, canvas: HTMLCanvasElement): string {
  const address = canvas.toDataURL('image/png');
  save(name, address);
  return address;
}
