import { type ReactNode, useRef } from 'react';

const SOURCES = {
  files: { multiple: true },
  folder: { multiple: true, webkitdirectory: '' },
  camera: { accept: 'image/*', capture: 'environment' },
} as const;

export type FileSource = keyof typeof SOURCES;

interface FilePickerProps {
  source: FileSource;
  onChoose(files: File[]): void;
  /** Draws the button. */
  children(open: () => void): ReactNode;
}

export function FilePicker({ source, onChoose, children }: FilePickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      {children(() => input.current?.click())}
      <input
        ref={input}
        type="file"
        hidden
        {...SOURCES[source]}
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          // Or choosing the same again would be no change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
