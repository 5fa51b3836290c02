import { type RefObject, useEffect, useState } from "react";

/** Becomes true once an element has come near the window, and stays so. */
export function useIsNear(box: RefObject<Element | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (isNear || !box.current) return undefined;
    const observer = new IntersectionObserver(
      (changes) => setNear(changes.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: "400px" },
    );
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [isNear, box]);
  return isNear;
}
