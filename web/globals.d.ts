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
  /** The files whose names hold a hash of their content, apart from the program. */
  hashed: string[];
  unhashed: string[];
  worker: string;
  /** The two compressed copies of the program. */
  gzip: string;
  brotli: string;
  /** The size in bytes of each copy, and of the inflated program, which some hosts deliver instead. */
  programSizes: number[];
};
