import { type RefObject, useLayoutEffect } from "react";

/** From the roomiest to the tightest. prompt.css says what each leaves out. */
const FITS = ["full", "plain", "short", "names"];

/** Sets `data-fit` on a prompt to the roomiest way of drawing it that needs no scrolling. */
export function useFit(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const prompt = box.current;
    const screen = prompt?.closest(".game");
    if (!prompt || !screen) return undefined;
    const refit = (): void => {
      for (const name of FITS) {
        prompt.dataset.fit = name;
        // Not `scrollHeight`, which counts the cards' sliding in.
        const answers = prompt.lastElementChild?.getBoundingClientRect();
        if (!answers || answers.bottom + prompt.scrollTop <= prompt.getBoundingClientRect().bottom)
          return;
      }
    };
    refit();
    const resizes = new ResizeObserver(refit);
    resizes.observe(screen);
    return () => resizes.disconnect();
  }, [box]);
}
