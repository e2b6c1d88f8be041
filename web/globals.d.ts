/** Go's runtime, from wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  /** Resolves when the program has ended. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the service worker stores. cmd/build writes it into sw.js. */
declare const release: {
  id: string;
  /** The files whose names hold a hash of their content. */
  hashed: string[];
  unhashed: string[];
  worker: string;
  program: string;
  /** The program's size in bytes, inflated and gzipped, as a host may deliver either form. */
  programSizes: number[];
};
