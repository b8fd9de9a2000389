import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./Icon";

interface FileButtonProps {
  class?: string;
  accept?: string;
  choose?: "files" | "folder";
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ class: className, accept, choose, onFiles, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function open() {
    Object.assign(input.current!, { value: "", multiple: choose === "files", webkitdirectory: choose === "folder" });
    input.current!.click();
  }
  return (
    <>
      <button class={className} onClick={open}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget: { files } }) => files?.length && onFiles([...files])}
      />
    </>
  );
}

interface SwitchProps {
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}

export function Switch({ on, disabled, onChange, children }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function WrongAndRight({ wrong, right }: { wrong: string; right: string }) {
  return (
    <span class="change">
      <span class="unseen">Not </span>
      <s>{wrong}</s>
      <Icon name="arrow" />
      <span class="unseen"> but </span>
      <b>{right}</b>
    </span>
  );
}
