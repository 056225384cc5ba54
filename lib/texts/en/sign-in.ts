import { plural } from './plural';

export const signIn = {
  idType: 'ID type',
  ids: { personnel: 'Personnel ID', maritime: 'Maritime ID' },
  idExamples: { personnel: 'C-001', maritime: 'Up to 10 digits' },
  nik: 'NIK',
  nikExample: '16 digits, as on your KTP',
  note: 'Enter your NIP and NIK to verify your identity. An OTP will be sent to your registered contact for secure authentication.',
  sharedComputer: 'This is a shared computer',
  sharedComputerTerms: (idleMinutes: number, hasWindows: boolean): string[] => [
    `You are signed out when ${hasWindows ? 'the last window' : "this app's last tab"} closes, and after ${idleMinutes} minutes without input.`,
    'Unsent work is lost when the browser closes, and so are voyages and personal details.',
    'Files that you open or download stay on this computer.',
  ],
  request: 'Request OTP',
  requesting: 'Processing request...',
  missingFields: 'Please fill in all required fields',
  digitsOnly: (field: string): string => `${field} can contain digits only`,
  tooManyDigits: (field: string, limit: number, typed: number): string =>
    `${field} has at most ${limit} digits. This has ${typed}.`,
  tooManyCharacters: (field: string, limit: number, typed: number): string =>
    `${field} has at most ${limit} characters. This has ${typed}.`,
  rounded: (field: string): string =>
    `A spreadsheet has rounded this number and lost digits. Type your ${field} in full.`,
  sending: 'Sending OTP code...',
  sent: 'OTP code sent successfully!',
  sendFailed: 'Failed to send OTP code. Please try again.',
  codePrompt: 'Enter your one-time password.',
  codeSentFor: (field: string, id: string): string => `We sent a code to the registered contact for ${field} ${id}.`,
  code: 'One-time password',
  digit: (position: number): string => `Digit ${position}`,
  missingCode: 'Please enter the OTP code',
  noCodeInPaste: 'That text does not hold exactly one 6-digit code. Type the code instead.',
  verify: 'Verify',
  validating: 'Validating OTP code...',
  welcome: 'Login successful! Welcome back.',
  wrongCode: 'Invalid OTP code. Please try again.',
  verificationFailed: 'OTP verification failed',
  resend: 'Resend code',
  resendNeedsNik: 'Your NIK is never stored. Enter it again to get a new code.',
  useAnotherId: 'Use another ID',
  finishing: 'Loading your details...',
  unfinished: 'Your code was accepted, but your details have not loaded yet. You will not need a new code.',
  onDisk: {
    found: (unsent: number, kept: number): string =>
      `You have ${[unsent > 0 && plural(unsent, 'unsent document'), kept > 0 && plural(kept, 'offline file')].filter(Boolean).join(' and ')} saved on this computer.`,
    question: 'You are signing in as on a shared computer, which keeps nothing once the browser closes.',
    choices: {
      personal: {
        label: 'This is my own computer',
        result: 'Everything stays saved, and you carry on as usual.',
      },
      leave: {
        label: 'Leave my work saved here',
        result: 'It is not shown or sent this time. It waits for a later sign-in, so do not enter it again.',
      },
      move: {
        label: 'Move my work into this session',
        result: 'When the browser closes, your offline files and whatever has not been sent are lost.',
      },
    },
  },
  loggedOut: 'Logged out successfully',
  loggedOutLocally: 'Logged out from this device',
};
