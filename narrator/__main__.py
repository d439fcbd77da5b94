from narrator.cli.app import launch

launch()
