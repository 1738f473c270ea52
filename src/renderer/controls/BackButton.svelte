<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'

  interface Props {
    label: string
    onclick: () => void
  }
  const { label, onclick }: Props = $props()
</script>

<button class="quiet breakable" {onclick}><ArrowLeft /> <bdi>{label}</bdi></button>

<style>
  button {
    width: fit-content;
    margin-inline-start: -0.5rem;
  }
</style>
