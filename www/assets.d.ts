/** A crate's two files on the site. */
interface WasmFiles {
  glue: string;
  binary: string;
}

/** The hashed names of the site's files, filled in by the bundler. */
declare const ASSETS: {
  engine: WasmFiles;
  jobs: WasmFiles;
  worker: string;
  styles: Record<"check" | "workshop" | "list", string>;
  sandbox: string;
  languages: Record<
    string,
    { runtime: string; files: { name: string; file: string; bytes: number }[] }
  >;
};

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "process/browser" {
  const process: { nextTick: unknown };
  export default process;
}
