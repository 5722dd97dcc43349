// Reads a zip or a folder into each student's program. The engine decides whose each file is, and which is the program.
import { ClassDownload, type HandIn } from "#engine";
import catalogue from "#words/instructor-marking";
import { messageOf } from "../../../errors";
import { translator } from "../../../words";

export const MOST_ZIP_MEBIBYTES = 256;
const MOST_STUDENTS = 2_000;
/** The engine refuses a student's files past this, so no more of them is read. */
const MOST_BYTES_EACH = 128 << 20;
/** All the programs of a class are held in memory together. */
const MOST_PROGRAM_MEBIBYTES = 64;

export interface Folder {
  name: string;
  /** By their paths from within it. */
  files: [path: string, file: File][];
}

export interface Reading {
  starter: string;
  language: string;
  signal: AbortSignal;
}

/** What a folder chooser gives. */
export function chosenFolder(files: File[]): Folder {
  const [name = ""] = files[0]?.webkitRelativePath.split("/") ?? [];
  return { name, files: files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]) };
}

export async function droppedFolder(root: FileSystemDirectoryEntry): Promise<Folder> {
  const files: Folder["files"] = [];
  const folders = [root];
  for (const folder of folders) {
    const reader = folder.createReader();
    const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await next(); entries.length > 0; entries = await next()) {
      for (const entry of entries) {
        if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
        else {
          const file = await new Promise<File>((resolve, reject) =>
            (entry as FileSystemFileEntry).file(resolve, reject),
          );
          files.push([entry.fullPath.slice(root.fullPath.length + 1), file]);
        }
      }
    }
  }
  return { name: root.name, files };
}

async function bytesOfAll(files: File[]): Promise<Uint8Array[]> {
  const all: Uint8Array[] = [];
  let room = MOST_BYTES_EACH + 1;
  for (const file of files) {
    const bytes = new Uint8Array(await file.slice(0, room).arrayBuffer());
    room -= bytes.length;
    all.push(bytes);
  }
  return all;
}

async function open(given: File | Folder, language: string): Promise<ClassDownload> {
  if ("files" in given) {
    const paths = given.files.map(([path]) => path);
    return ClassDownload.ofPaths(paths, language);
  }
  const t = translator(catalogue, language);
  if (given.size > MOST_ZIP_MEBIBYTES << 20) throw new Error(t("class-zip-too-large", { limit: MOST_ZIP_MEBIBYTES }));
  return ClassDownload.ofZip(new Uint8Array(await given.arrayBuffer()), language);
}

const sizeOf = ({ program }: HandIn): number =>
  [program?.main ?? "", ...Object.values(program?.helpers ?? {})].reduce((sum, text) => sum + text.length, 0);

/** Each refusal names the zip or the folder. */
export async function handInsOf(given: File | Folder, { starter, language, signal }: Reading): Promise<HandIn[]> {
  const t = translator(catalogue, language);
  const files = "files" in given ? given.files : [];
  let download: ClassDownload | undefined;
  try {
    download = await open(given, language);
    if (download.students > MOST_STUDENTS) throw new Error(t("class-too-many", { limit: MOST_STUDENTS }));
    const handIns: HandIn[] = [];
    let size = 0;
    for (let student = 0; student < download.students; student++) {
      const own = [...download.pathsOf(student)].flatMap((path) => files[path]?.[1] ?? []);
      // Reading a blob lets the page draw, and unlike a timer it is not slowed in a hidden tab.
      const [bytes] = await Promise.all([bytesOfAll(own), new Blob([" "]).text()]);
      signal.throwIfAborted();
      const handIn = download.handIn(student, bytes, starter, language);
      size += sizeOf(handIn);
      if (size > MOST_PROGRAM_MEBIBYTES << 20) throw new Error(t("class-too-much", { limit: MOST_PROGRAM_MEBIBYTES }));
      handIns.push(handIn);
    }
    return handIns;
  } catch (error) {
    throw new Error(t("class-in-file", { name: given.name, cause: messageOf(error) }));
  } finally {
    download?.free();
  }
}
