import { Fragment, isValidElement, type ReactNode } from 'react';

const SVG = 'http://www.w3.org/2000/svg';
const ATTRIBUTES: Record<string, string> = {
  className: 'class',
  htmlFor: 'for',
  viewBox: 'viewBox',
  autoComplete: 'autocomplete',
  autoFocus: 'autofocus',
};

/**
 * Draws components that use no hooks, once and with no handlers, while react-dom has yet to be loaded. That lets the
 * first frame and the app have the same components.
 */
export function drawOnce(node: unknown, parent: Element): void {
  if (typeof node === 'string' || typeof node === 'number') parent.append(String(node));
  if (Array.isArray(node)) for (const child of node) drawOnce(child, parent);
  if (!isValidElement<{ children?: ReactNode }>(node)) return;

  const { type, props } = node;
  if (typeof type !== 'string') {
    // An icon is wrapped in `forwardRef`.
    const component = Reflect.get(Object(type), 'render') ?? type;
    drawOnce(type === Fragment ? props.children : component(props), parent);
    return;
  }
  const element = parent.appendChild(document.createElementNS(type === 'svg' ? SVG : parent.namespaceURI, type));
  for (const [name, value] of Object.entries(props)) {
    if (name === 'children' || !['string', 'number', 'boolean'].includes(typeof value)) continue;
    element.setAttribute(ATTRIBUTES[name] ?? name.replace(/[A-Z]/g, '-$&').toLowerCase(), String(value));
  }
  drawOnce(props.children, element);
}
