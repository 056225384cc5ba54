import {
  type Announcements,
  closestCenter,
  DndContext,
  defaultKeyboardCoordinateGetter,
  KeyboardSensor,
  type KeyboardSensorOptions,
  type Modifier,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ActionIcon } from '@mantine/core';
import { IconGripVertical } from '@tabler/icons-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTexts } from '../data/use-texts';

const MODIFIERS: Modifier[] = [({ transform }) => ({ ...transform, x: 0 })];
// The grips are at the table's edge, where it would otherwise scroll the names out of sight.
const AUTO_SCROLL = { threshold: { x: 0, y: 0.2 } };
const POINTER_OPTIONS = { activationConstraint: { distance: 4 } };
const KEYBOARD_OPTIONS: KeyboardSensorOptions = {
  scrollBehavior: 'auto',
  coordinateGetter(event, context) {
    const coordinates = defaultKeyboardCoordinateGetter(event, context);
    // When dnd-kit takes a step by scrolling, it lets the browser scroll too, which carries a row past a place.
    if (coordinates) event.preventDefault();
    return coordinates;
  },
};

interface SortableListProps<Item> {
  items: Item[];
  nameOf(item: Item): string;
  onMove(id: string, toPlaceOf: string): void;
  children: ReactNode;
}

/** Lets the items inside be dragged up and down, by pointer or by keyboard in steps of 25 px. */
export function SortableList<Item extends { id: string }>({
  items,
  nameOf,
  onMove,
  children,
}: SortableListProps<Item>): ReactNode {
  const words = useTexts().table.drag;
  const sensors = useSensors(useSensor(PointerSensor, POINTER_OPTIONS), useSensor(KeyboardSensor, KEYBOARD_OPTIONS));
  const indexOf = (id: UniqueIdentifier): number => items.findIndex((item) => item.id === id);
  const named = (id: UniqueIdentifier): string => {
    const item = items[indexOf(id)];
    return item ? nameOf(item) : '';
  };
  const announcements: Announcements = {
    onDragStart: ({ active }) => words.pickedUp(named(active.id)),
    onDragOver: ({ active, over }) => (over ? words.over(named(active.id), indexOf(over.id) + 1) : undefined),
    onDragEnd: ({ active }) => words.dropped(named(active.id)),
    onDragCancel: ({ active }) => words.cancelled(named(active.id)),
  };
  return (
    <DndContext
      sensors={sensors}
      modifiers={MODIFIERS}
      autoScroll={AUTO_SCROLL}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: words.instructions } }}
      onDragEnd={({ active, over }) => over && over.id !== active.id && onMove(String(active.id), String(over.id))}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  );
}

export interface SortableItem {
  /** For the element that moves. */
  props: { ref(element: HTMLElement | null): void; style: CSSProperties; 'data-dragging': boolean };
  handle: ReactNode;
}

export function useSortableItem(id: string, name: string): SortableItem {
  const t = useTexts();
  const item = useSortable({ id, attributes: { roleDescription: t.table.drag.role } });
  return {
    props: {
      ref: item.setNodeRef,
      style: { transform: CSS.Translate.toString(item.transform), transition: item.transition },
      'data-dragging': item.isDragging,
    },
    handle: (
      <ActionIcon
        ref={item.setActivatorNodeRef}
        variant="transparent"
        c="dimmed"
        size={24}
        style={{ cursor: 'grab', touchAction: 'none' }}
        aria-label={t.table.reorder(name)}
        {...item.attributes}
        {...item.listeners}
      >
        <IconGripVertical size={15} aria-hidden />
      </ActionIcon>
    ),
  };
}
