// The parts of the layout that are loaded once the screen in it works.

export { NextSteps } from './next-steps';
export { SessionBar } from './session-bar';
export { SidebarContent } from './sidebar-content';
export { SidebarSheet } from './sidebar-sheet';
