import { plural } from './plural';

export const app = {
  name: 'Crew Document Self Service',
  back: 'Back',
  cancel: 'Cancel',
  close: 'Close',
  loading: 'Loading',
  tryAgain: 'Try Again',
  notifications: 'Notifications',
  navigation: 'Main menu',
  toggleSidebar: 'Toggle sidebar',
  openInTab: 'Open in a tab',
  userMenu: 'User menu',
  logOut: 'Log out',
  titles: {
    dashboard: 'Dashboard',
    account: 'Account',
    readiness: 'Ready to Sail',
    preferences: 'Preferences',
    history: 'History',
    create: 'Create Document',
    createTab: 'Create | Document',
    edit: 'Edit Document',
    renew: 'Renewal Document',
  },
  age: {
    justNow: 'just now',
    minutes: (count: number): string => `${plural(count, 'minute')} ago`,
    hours: (count: number): string => `${plural(count, 'hour')} ago`,
    days: (count: number): string => `${plural(count, 'day')} ago`,
  },
  welcome: {
    pin: {
      title: 'Pin the icon',
      text: "Click the puzzle piece in the browser's toolbar, then the pin beside this extension. The icon then shows how many of your documents are expiring.",
    },
    signIn: {
      title: 'Sign in',
      text: 'You need your Personnel ID or Maritime ID, your NIK, and the code that is sent to your registered contact.',
    },
    signedIn: { title: 'You are signed in', text: 'From now on, click the icon to see your documents.' },
  },
  popup: {
    openPanel: 'Open my documents',
    signIn: 'Sign in',
    signedOut: 'Sign in to see which of your documents are expiring.',
  },
  account: {
    heading: 'Account Information',
    name: 'Name',
    email: 'Email',
    phone: 'Phone',
    noName: 'Unknown User',
    noEmail: 'No email available',
    noPhone: 'No phone available',
    readOnly: 'To change these details, contact your crewing office.',
  },
};
