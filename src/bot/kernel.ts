import { KERNEL_IN_BASE_64 } from "./kernel-bytes.js";
import { UNIT, WIDTH } from "./network-shape.js";

/** See kernel.wat. */
export interface Kernel {
  readonly buffer: ArrayBuffer;
  swap(sums: number, added: number, removed: number): void;
  weigh(sums: number, weights: number): number;
}

const PAGE_BYTES = 1 << 16;

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Null where WebAssembly or its vector instructions are missing, or a page's policy forbids them. */
export function startKernel(memoryBytes: number): Kernel | null {
  if (typeof WebAssembly === "undefined") return null;
  try {
    const module = new WebAssembly.Module(bytesOf(KERNEL_IN_BASE_64));
    const memory = new WebAssembly.Memory({ initial: Math.ceil(memoryBytes / PAGE_BYTES) });
    const { exports } = new WebAssembly.Instance(module, {
      network: { memory, width: WIDTH, unit: UNIT },
    });
    return { ...(exports as Omit<Kernel, "buffer">), buffer: memory.buffer };
  } catch (error) {
    // A RangeError is a lack of address space, as under `ulimit -v`.
    if (error instanceof WebAssembly.CompileError || error instanceof RangeError) return null;
    throw error;
  }
}
