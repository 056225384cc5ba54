import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { type Corners, isUsableShape, turnCorners, WHOLE_PICTURE } from '@/lib/scans/crop/corners';
import type { Crop, Photo } from '@/lib/scans/page';
import { useTexts } from '../../data/use-texts';
import { PagePicture, shapeOf, useBitmap } from '../../scans/page-picture';
import { Dialog } from '../../ui/dialog';
import { useIsTouch } from '../../ui/use-is-touch';
import classes from './crop-dialog.module.css';
import { useStoredFile } from './use-stored-file';

const KEY_STEP = 0.005;
const SHIFT_KEY_STEP = 0.05;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const withinPhoto = (fraction: number): number => Math.min(1, Math.max(0, fraction));

interface CropDialogProps {
  photo: Photo;
  onCrop(crop: Crop): void;
  onClose(): void;
}

export function CropDialog({ photo, onCrop, onClose }: CropDialogProps): ReactNode {
  const t = useTexts();
  const words = t.attachment.crop;
  const hint = useIsTouch() ? words.touchHint : words.hint;
  const grip = useRef({ x: 0, y: 0 });
  const { quarterTurns } = photo;
  const bitmap = useBitmap(useStoredFile(photo.source));
  const [onSource, setOnSource] = useState(photo.corners ?? photo.found ?? WHOLE_PICTURE);
  const [keepsLight, setKeepsLight] = useState(photo.keepsLight ?? false);
  // The photo is shown as the page is turned, but cropped as it is stored.
  const corners = turnCorners(onSource, quarterTurns);
  const shape = bitmap ? shapeOf(bitmap, quarterTurns) : 1;
  const usable = isUsableShape(corners);
  const outline = corners.map(({ x, y }) => `${x},${y}`).join(' ');

  function move(index: number, x: number, y: number): void {
    const moved: Corners = [...corners];
    moved[index] = { x: withinPhoto(x), y: withinPhoto(y) };
    setOnSource(turnCorners(moved, -quarterTurns));
  }

  /** A ring keeps its distance from the pointer, so that a finger can hold it by the edge and see the corner. */
  function grab({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    grip.current = { x: clientX - left - width / 2, y: clientY - top - height / 2 };
    currentTarget.setPointerCapture(pointerId);
  }

  function drag(index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId)) {
      move(index, (clientX - grip.current.x - box.left) / box.width, (clientY - grip.current.y - box.top) / box.height);
    }
  }

  function nudge(index: number, event: KeyboardEvent): void {
    const [arrow, corner] = [ARROWS[event.key], corners[index]];
    if (!arrow || !corner) return;
    event.preventDefault();
    const step = event.shiftKey ? SHIFT_KEY_STEP : KEY_STEP;
    move(index, corner.x + arrow[0] * step, corner.y + arrow[1] * step);
  }

  return (
    <Dialog
      opened
      title={words.title}
      size="52rem"
      xOffset={6}
      yOffset={6}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Stack gap="xs" className={classes.layout}>
        <Text size="xs" c={usable ? 'dimmed' : 'var(--red)'} role="status">
          {usable ? hint : words.crossed}
        </Text>
        <div className={classes.stage} style={{ aspectRatio: shape, width: `calc(var(--tallest) * ${shape})` }}>
          {bitmap && <PagePicture label={photo.name} zoom={1} {...{ bitmap, quarterTurns }} />}
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
            <path d={`M0,0 1,0 1,1 0,1Z M${outline}Z`} />
            <polygon points={outline} />
          </svg>
          {corners.map(({ x, y }, index) => (
            <button
              key={words.corners[index]}
              type="button"
              aria-label={words.corners[index]}
              style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
              onPointerDown={grab}
              onPointerMove={(event) => drag(index, event)}
              onKeyDown={(event) => nudge(index, event)}
            />
          ))}
        </div>
        <Checkbox
          size="xs"
          label={words.evenLight}
          checked={!keepsLight}
          onChange={(event) => setKeepsLight(!event.currentTarget.checked)}
        />
        <Group gap="xs" justify="flex-end">
          {photo.corners && (
            <Button variant="subtle" px={6} me="auto" onClick={() => onCrop({ corners: null, keepsLight })}>
              {words.undo}
            </Button>
          )}
          <Group gap="xs" wrap="nowrap">
            <Button variant="default" onClick={onClose}>
              {t.app.cancel}
            </Button>
            <Button disabled={!usable} onClick={() => onCrop({ corners: onSource, keepsLight })}>
              {words.apply}
            </Button>
          </Group>
        </Group>
      </Stack>
    </Dialog>
  );
}
