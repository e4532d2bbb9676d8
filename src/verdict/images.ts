import { linesOfCode } from "../markdown-blocks.ts";
import type { Finding } from "./finding.ts";

/** An image, or the bare address by which GitHub shows an uploaded video. */
const IMAGE = /!\[[^[\]]*\]\(|<img\s|\/user-attachments\/assets\//i;

/** Codex cannot open one. A bot's images are badges, and have been put into words. */
export function hasImage({ messages, guidance }: Finding): boolean {
  const texts = [...messages.filter(({ isOwn }) => !isOwn).map(({ text }) => text), guidance];
  return texts.some((text) => {
    const isCode = IMAGE.test(text) ? linesOfCode(text, true) : [];
    return text.split("\n").some((line, index) => !isCode[index] && IMAGE.test(line.replace(/`[^`]*`/g, "")));
  });
}
