import * as z from 'zod/mini';

export const FILE_TYPES = ['application/pdf', 'image/jpeg', 'image/png'] as const;
export type FileType = (typeof FILE_TYPES)[number];

export const EXTENSIONS: Record<FileType, string> = {
  'application/pdf': 'pdf',
  'image/jpeg': 'jpg',
  'image/png': 'png',
};

/** Stands for a file in a message or stored item, neither of which can hold bytes. */
export const storedFileSchema = z.object({
  key: z.string(),
  name: z.string(),
  type: z.enum(FILE_TYPES),
  size: z.number(),
});
export type StoredFile = z.infer<typeof storedFileSchema>;
