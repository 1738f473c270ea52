<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'

  const { label, onclick }: { label: string; onclick: () => void } = $props()
</script>

<button class="quiet breakable" {onclick}><ArrowLeft /> <bdi>{label}</bdi></button>

<style>
  button {
    width: fit-content;
    margin-inline-start: -0.5rem;
  }
</style>
