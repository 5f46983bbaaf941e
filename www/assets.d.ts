/** A crate's files on the site. */
interface WasmFiles {
  glue: string;
  binary: string;
  /** The functions that were cut out of the binary, if any. */
  extras?: string;
}

/** The hashed names of the site's files, filled in by the bundler. */
declare const ASSETS: {
  engine: WasmFiles;
  jobs: WasmFiles;
  decoder: WasmFiles;
  worker: string;
  /** Absent from the development server. */
  serviceWorker?: string;
  styles: Record<"catalogue" | "checker" | "workshop" | "work", string>;
  sandbox: string;
  /** By their folders in `languages`. One that could not be built is absent. */
  toolchains: Record<string, ToolchainFiles>;
  /** The address of the source code, if the build was told it. */
  repository?: string;
  /** The tag of a release there, which has the terminal tool's downloads. */
  release?: string;
};

interface ToolchainFiles {
  runtime: Published;
  compiler?: Published;
  files: Published[];
}

interface Published {
  name: string;
  file: string;
  bytes: number;
}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.txt" {
  const source: string;
  export default source;
}

declare module "process/browser" {
  const process: { nextTick: unknown };
  export default process;
}
