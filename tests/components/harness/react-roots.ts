// Stands in for 'react-dom/client'. A real page never unmounts its root, and so keeps no hold of it.
import client from 'real-react-dom-client';

const mounted = [];

export function createRoot(container) {
  const root = client.createRoot(container);
  mounted.push({ root, container });
  return root;
}

export const isMounted = () => mounted.some(({ container }) => container.hasChildNodes());

export function unmountRoots() {
  for (const { root, container } of mounted.splice(0)) {
    root.unmount();
    container.remove();
  }
}
