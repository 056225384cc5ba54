export const office = {
  write: 'Write to the office',
  ask: 'Ask the office',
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
  unlisted: {
    question: 'Not on the list?',
    kept: 'What you have filled in stays on this computer. Finish it when the office has answered.',
    keptOnShared: 'On a shared computer, what you have filled in stays only until you log out or the browser closes.',
    issuer: {
      subject: 'An issuer is missing from the list',
      text: (name: string, document: string): string =>
        `My document (${document}) was issued by "${name}", which is not on the list of issuers. Please add it, or tell me which one to choose.`,
    },
    place: {
      subject: 'A place is missing from the list',
      text: (name: string, document: string): string =>
        `My document (${document}) was issued in "${name}", which is not on the list of places. Please add it, or tell me which one to choose.`,
    },
  },
  document: {
    subject: 'A question about my document',
    rejected: (name: string): string =>
      `My document (${name}) was rejected, and I have not found the reason. Please tell me what to correct.`,
    overdue: (name: string, date: string): string =>
      `I sent my document (${name}) on ${date}, and it is still waiting for verification. Please tell me how it stands.`,
    endsTooSoon: (name: string, date: string): string =>
      `The last day of my new document (${name}) is ${date}, which is too soon. Please advise what I should do.`,
    opensTooLate: (name: string, date: string): string =>
      `I need to renew my document (${name}) for my contract, but renewal opens only on ${date}. Please advise what I should do.`,
    other: (name: string): string => `Please tell me how my document (${name}) stands, and what I should do about it.`,
    ends: (date: string): string => `The verified one is valid until ${date}.`,
    ended: (date: string): string => `The verified one expired on ${date}.`,
  },
  contract: {
    subject: 'Documents for my next contract',
    dates: (signOn: string, signOff: string): string => `My contract runs from ${signOn} to ${signOff}.`,
    onBoard: {
      subject: 'My documents while on board',
      dates: (signOn: string, signOff: string): string =>
        `I have been on board since ${signOn}, and sign off on ${signOff}.`,
      closings: { 'not-ready': 'Please advise what I can do from on board, and what can wait until I sign off.' },
    },
    /** In place of the screen's, which speak to the user. */
    headings: {
      toDo: 'Still to do',
      withOffice: 'With you, or on the way to you',
      toAnswer: 'I am not sure of these',
      valid: 'I take these to be in order',
      waived: 'I take these to be waived',
      notNeeded: 'I take these not to be needed',
    },
    opens: (date: string): string => `I can renew from ${date}`,
    prepared: (date: string): string => `Renewal prepared, to be sent on ${date}`,
    unsent: 'Filled in, not yet received by you',
    closings: {
      'not-ready': 'Please advise what I should do before I join.',
      'nothing-to-check': 'I have no documents on file to check. Please tell me which ones I need.',
      'no-rank':
        'I have checked only the documents on file, and not what my rank requires. Please tell me which ones I need.',
      'no-ship-type': 'I have not checked what the type of ship requires. Please tell me what else I need.',
      'no-list': "I could not check against the company's list, which does not open. Please tell me what else I need.",
      ready: 'I find nothing missing or running out. Please tell me if you need anything else.',
    },
    readyOnOwnWord: 'The rest is in order. Please tell me if you do not accept any of the above.',
  },
};
