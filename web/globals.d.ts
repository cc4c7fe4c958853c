/** What Emscripten's script is given. */
interface GameOptions {
  page: import("./page.js").Page;
  arguments: string[];
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
  onAbort(reason: unknown): void;
}

/** The functions are in platform/web/host.cpp. */
interface GameModule {
  ccall(name: "kilnStatus", result: "string"): string;
  ccall(name: "kilnPause" | "kilnSave" | "kilnAnswerGesture" | "kilnOpenOwnTab", result: null): void;
  ccall(name: "kilnSetMuted", result: null, types: ["boolean"], values: [boolean]): void;
}

interface Window {
  createGame?: (options: GameOptions) => Promise<GameModule>;
  /** Described in docs/interface.md. */
  kiln: { status(): Readonly<Record<string, any>> };
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: string };
  /** Only Chromium has it. */
  keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}
