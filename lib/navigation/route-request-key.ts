/** Apart from its item, so that a page can ask whether it is there before loading zod. */
export const PANEL_ROUTE_KEY = 'panel:route';
