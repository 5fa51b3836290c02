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

function vectorKernel(memoryBytes: number): Kernel {
  const module = new WebAssembly.Module(bytesOf(KERNEL_IN_BASE_64));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(memoryBytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(module, {
    network: { memory, width: WIDTH, unit: UNIT },
  });
  return { ...(exports as Omit<Kernel, "buffer">), buffer: memory.buffer };
}

/** Slower, with the same results. */
function plainKernel(memoryBytes: number): Kernel {
  const bytes = new Int8Array(memoryBytes);
  const shorts = new Int16Array(bytes.buffer);
  return {
    buffer: bytes.buffer,
    swap(sums, added, removed) {
      for (let at = 0; at < WIDTH; at++)
        shorts[(sums >> 1) + at] += bytes[added + at] - bytes[removed + at];
    },
    weigh(sums, weights) {
      let total = 0;
      for (let at = 0; at < WIDTH; at++) {
        const clipped = Math.max(0, Math.min(UNIT, shorts[(sums >> 1) + at]));
        total += clipped * clipped * shorts[(weights >> 1) + at];
      }
      return total;
    },
  };
}

export function startKernel(memoryBytes: number): Kernel {
  try {
    return vectorKernel(memoryBytes);
  } catch {
    // WebAssembly or its vector instructions may be missing, or forbidden by a page's policy.
    return plainKernel(memoryBytes);
  }
}
