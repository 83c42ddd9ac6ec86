import type katex from "katex";

declare global {
  interface Window {
    katex?: typeof katex;
    // As much as the theme calls. Mermaid's own types need packages that it does not bring.
    mermaid?: {
      initialize(config: Record<string, unknown>): void;
      render(id: string, text: string): Promise<{ svg: string }>;
    };
  }
}
