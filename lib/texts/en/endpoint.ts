export const endpoint = {
  title: 'API Endpoint Settings',
  intro: 'Configure the backend API server URL for all application requests.',
  current: 'Current endpoint',
  field: 'API Endpoint URL',
  save: 'Save Endpoint',
  test: 'Test Connection',
  reset: 'Reset to Default',
  problems: {
    empty: 'Please enter an API endpoint URL',
    invalid: 'Please enter a valid URL starting with http:// or https://',
    query: 'Remove the question mark and everything after it. The endpoint cannot have a query.',
    fragment: 'Remove the # and everything after it. The endpoint cannot have a fragment.',
    password: 'Remove the user name and password. The endpoint cannot contain them.',
  },
  emptyToTest: 'Please enter an API endpoint URL to test',
  testPassed: 'Connection test successful! The API endpoint is reachable.',
  testFailed: 'Connection test failed. Please check the URL and try again.',
  status: (code: number): string => `Server responded with status ${code}`,
  webPage: 'A web page answered in place of the API. Check the address, or sign in to the Wi-Fi.',
  suggestion: (url: string): string => `The address usually ends in /api. Try ${url}`,
  saved: (url: string): string => `API endpoint updated successfully: ${url}`,
  savedUntested: (url: string): string =>
    `API endpoint saved but connection test failed: ${url}. Please verify the URL is correct.`,
  wasReset: (url: string): string => `API endpoint reset to default: ${url}`,
  unencrypted:
    'This endpoint starts with http://, so anyone on the network can read your NIK, your code and your documents. Use https:// if the server offers it.',
  signOutTitle: 'Change the endpoint and sign out?',
  signOutWarning:
    'Your sign-in is valid on the current server only. You will need a new code to sign in again. Unsent work, voyages, personal details and the contract belong to the current server, and come back when you sign in to it again.',
  signOutAndChange: 'Sign out and change',
};
