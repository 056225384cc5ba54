// Rows as the server sends them.

export function wireVersion(changes = {}) {
  return {
    id: 11,
    version: 1,
    expired_date: '2031-03-15',
    verification_status: 'Verified',
    expiry_status: 'Active',
    ...changes,
  };
}

export function wireRow(id, latest = {}) {
  return { id, master_document: { name: 'Passport' }, latest_document: wireVersion(latest) };
}
