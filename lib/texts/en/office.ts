export const office = {
  write: 'Write to the office',
  message: 'Message',
  copy: 'Copy',
  copied: 'Message copied.',
  open: { email: 'Open in mail', whatsApp: 'Open in WhatsApp' },
  to: (contacts: string): string => `To: ${contacts}`,
  noContact: "Your administrator has not set the office's contact, so you choose who it goes to.",
  pasteHint: (apps: string): string => `${apps}: the message is copied, for you to paste there.`,
  greeting: 'Dear crewing office,',
  thanks: 'Thank you.',
  missingCode: {
    link: 'The code did not arrive',
    subject: 'My sign-in code did not arrive',
    text: (field: string, id: string): string =>
      `I asked for a code to sign in to Crew Document Self Service, and it did not arrive. My ${field} is ${id}. Please check the contact details that you have for me.`,
  },
  contract: {
    subject: 'Documents for my next contract',
    dates: (signOn: string, signOff: string): string => `My contract runs from ${signOn} to ${signOff}.`,
    headings: {
      missing: 'Missing:',
      toRenew: 'Running out:',
      notVerified: 'Not yet verified:',
      inHand: 'In hand:',
      waived: 'I take these to be waived:',
    },
    opens: (date: string): string => `I can renew from ${date}`,
    prepared: (date: string): string => `Renewal prepared, to be sent on ${date}`,
    unsent: 'Filled in, not yet received by you',
    request: 'Please advise what I should do before I join.',
    nothingOpen: 'I find nothing missing or running out. Please tell me if you need anything else.',
  },
};
