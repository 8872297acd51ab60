// What the editor asks of the worker. This file runs in the worker.

export interface EditorCalls {
  editorLanguage(): string;
}

export function editorCalls(language: string): EditorCalls {
  return { editorLanguage: () => language };
}
