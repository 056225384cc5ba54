import { useEffect, useState } from 'react';

/** An address for the content, which lasts while it is shown. */
export function useBlobUrl(content: Blob | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = content && URL.createObjectURL(content);
    setUrl(made);
    return () => (made ? URL.revokeObjectURL(made) : undefined);
  }, [content]);
  return url;
}
