<!-- @component The bomb. As the numbers run out its fuse burns down, and it swells, reddens, sweats and shakes. -->
<script lang="ts">
  interface Props {
    /** From 0 at the start to 1 with one number left. */
    tension: number
    hasBurst?: boolean
  }
  const { tension, hasBurst = false }: Props = $props()

  const RAYS = 11
  const STAR = Array.from({ length: 2 * RAYS }, (_, corner) => {
    const radius = corner % 2 ? 30 : 50 - (corner % 3) * 4
    const angle = (Math.PI * corner) / RAYS
    return [radius * Math.sin(angle), radius * Math.cos(angle)]
  }).join(' ')
  const fuseEnd = $derived(-58 + 17 * tension)
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true" style:--tension={tension}>
  {#if hasBurst}
    <g class="pop">
      <polygon points={STAR} fill="var(--flame)" />
      <polygon points={STAR} fill="var(--gold)" transform="rotate(16) scale(0.74)" />
      <path d="M-15-12l9 9m0-9-9 9M6-12l9 9m0-9-9 9M-12 11l6-4 6 5 6-5 6 4" stroke="var(--on-gold)" />
    </g>
  {:else}
    {#key tension}
      <g class="lit">
        <g transform="rotate(32)">
          <path d="M0-34V{fuseEnd}" stroke="var(--edge)" />
          <polygon points={STAR} fill="var(--gold)" transform="translate(0 {fuseEnd}) scale(0.22)" />
          <circle cy={fuseEnd} r="3.5" fill="var(--flame)" />
          <rect class="shell" x="-8" y="-37" width="16" height="12" rx="3" />
        </g>
        <circle class="shell" r="31" />
        {#each [-11, 11] as x (x)}
          <circle cx={x} cy="-5" r={6.5 + 3 * tension} fill="#fff" />
          <circle cx={x + 1} cy="-4" r={4 - 2 * tension} fill="#000" />
        {/each}
        <path d="M-10 {12 + 6 * tension}q10 {12 - 24 * tension} 20 0" stroke="#fff" />
        {#if tension > 0.5}<path d="M-31-31q-9 13 0 13t0-13" fill="var(--frost)" />{/if}
      </g>
    {/key}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke-width: 3.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shell {
    fill: color-mix(in srgb, #33313f, #f01428 calc(100% * var(--tension)));
    stroke: light-dark(transparent, var(--text));
  }
  .lit {
    translate: 0 10px;
    scale: calc(0.95 + 0.25 * var(--tension));
    animation: tremble calc(600ms - 520ms * var(--tension)) calc(2 + 60 * var(--tension)) alternate
      ease-in-out;
  }
  @keyframes tremble {
    to {
      rotate: -9deg;
    }
  }
</style>
