import { Button, CloseButton, Modal } from '@mantine/core';
import { IconMaximize } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';
import { browser } from 'wxt/browser';
import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { ScanViewer } from '@/components/scans/scan-viewer';
import type { KeyedFile, PagePictures } from '@/components/scans/use-page-pictures';
import { ABOVE_SIDEBAR } from '@/components/ui/dialog';
import { openFullScreen } from '@/lib/platform/platform';
import { closeOwnTab, IN_OWN_WINDOW } from './show-window';
import classes from './viewer-screen.module.css';

interface ShowButtonProps {
  name: string;
  /** The card that names the version. */
  card: ReactNode;
  scan: KeyedFile | undefined;
  /** Says why there is no scan. A window of its own opens before it has one, and may never get one. */
  noScan: ReactNode;
  pictures: PagePictures;
}

/** Fills the screen with one certificate, and hides the user's other documents from whoever is looking. */
export function ShowButton({ name, card, scan, noScan, pictures }: ShowButtonProps): ReactNode {
  const t = useTexts();
  const run = useCommand();
  const [query] = useSearchParams();
  const isOwnWindow = query.has(IN_OWN_WINDOW);
  const [opened, setOpened] = useState(isOwnWindow);

  async function show(): Promise<unknown> {
    // The side panel cannot fill the screen, so it hands over to a window that does.
    if (!(await browser.tabs.getCurrent())) {
      const url = `${location.href}${query.size > 0 ? '&' : '?'}${IN_OWN_WINDOW}`;
      return openFullScreen(url);
    }
    setOpened(true);
    // If the browser refuses, it still fills the tab.
    return document.documentElement.requestFullscreen().catch(() => {});
  }

  function close(): void {
    if (isOwnWindow) run(closeOwnTab);
    setOpened(false);
  }

  const onLeftFullScreen = useEffectEvent(close);
  useEffect(() => {
    if (!opened) return;
    // The browser keeps the Escape that ends full screen to itself.
    const onChange = (): unknown => document.fullscreenElement ?? onLeftFullScreen();
    document.addEventListener('fullscreenchange', onChange);
    return () => {
      document.removeEventListener('fullscreenchange', onChange);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [opened]);

  return (
    <>
      <Button disabled={!scan} leftSection={<IconMaximize size={16} aria-hidden />} onClick={() => run(show)}>
        {t.viewer.show}
      </Button>
      <Modal.Root fullScreen opened={opened} zIndex={ABOVE_SIDEBAR} onClose={close}>
        <Modal.Content aria-label={name}>
          <div className={classes.show}>
            {card}
            <CloseButton size="lg" aria-label={t.app.close} onClick={close} />
            {scan ? <ScanViewer key={scan.key} fitsWholePage {...{ scan, pictures }} /> : noScan}
          </div>
        </Modal.Content>
      </Modal.Root>
    </>
  );
}
