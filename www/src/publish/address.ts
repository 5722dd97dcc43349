// Where students will find the widget's page.

function parse(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** Takes the address of that page, of its folder, or of the course page beside it. Undefined if it is none of these. */
export function embedAddress(typed: string): URL | undefined {
  const address = parse(typed.trim());
  if (!address || !["https:", "http:", "file:"].includes(address.protocol)) return undefined;
  const path = address.pathname.replace(/\/(index\.html)?$/, "");
  Object.assign(address, { pathname: /\.html?$/.test(path) ? path : `${path}/embed.html`, search: "", hash: "" });
  return address;
}

export const isPrivate = ({ protocol, hostname }: URL): boolean =>
  protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
