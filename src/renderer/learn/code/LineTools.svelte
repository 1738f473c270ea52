<script module lang="ts">
  import ArrowDown from 'lucide-static/icons/arrow-down.svg'
  import ArrowUp from 'lucide-static/icons/arrow-up.svg'
  import IndentDecrease from 'lucide-static/icons/list-indent-decrease.svg'
  import IndentIncrease from 'lucide-static/icons/list-indent-increase.svg'
  import X from 'lucide-static/icons/x.svg'

  /** What can be done to a line, by a button or by a key. */
  export const LINE_TOOLS = [
    { kind: 'up', key: 'ArrowUp', Icon: ArrowUp },
    { kind: 'down', key: 'ArrowDown', Icon: ArrowDown },
    { kind: 'outdent', key: 'ArrowLeft', Icon: IndentDecrease },
    { kind: 'indent', key: 'ArrowRight', Icon: IndentIncrease },
    { kind: 'remove', key: 'Delete', Icon: X },
  ] as const
</script>

<script lang="ts">
  import { t } from '../../../shared/messages'

  interface Props {
    isDisabled: boolean
    onuse: (kind: (typeof LINE_TOOLS)[number]['kind']) => void
  }
  const { isDisabled, onuse }: Props = $props()
</script>

<div class="row snug" dir="ltr">
  {#each LINE_TOOLS as { kind, Icon } (kind)}
    {const name = $derived(t(`learn.build.tool.${kind}`))}
    <button aria-label={name} title={name} aria-disabled={isDisabled} onclick={() => onuse(kind)}>
      <Icon />
    </button>
  {/each}
</div>

<style>
  div {
    margin-top: auto;
  }
  button {
    flex: 1;
    min-height: calc(var(--code-row) + 0.3rem);
    padding: 0;
    font-size: var(--font-body);
  }
</style>
