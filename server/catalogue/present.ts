import type { DocumentType } from '../database/schema';
import { type Catalogue, entry } from './catalogue';

/** The API sends two of the five flags as booleans and the others as 0 or 1. */
export function presentDocumentType(type: DocumentType): object {
  return { ...type, has_number: type.has_number === 1, is_temporary: type.is_temporary === 1 };
}

export function presentDocumentTypeWithCategory(type: DocumentType, catalogue: Catalogue): object {
  return { ...presentDocumentType(type), category: entry(catalogue.categories, type.category_id) };
}
