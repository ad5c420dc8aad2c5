#!/usr/bin/env bash
# usage: sbatch [--array=1-N] [--time=T] campaign.sbatch OUT [FUZZ OPTIONS]
# OUT must lie on a file system that all nodes share. The tasks fuzz until
# `fuzz --time` is over, or until a minute before Slurm's limit.
#SBATCH --job-name=regionfuzz
#SBATCH --array=1-8
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=1G
#SBATCH --time=8:00:00
#SBATCH --signal=B:TERM@60
set -euo pipefail

exec "${REGIONFUZZ:-regionfuzz}" fuzz --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --out "${1:?name the folder of the campaign}" "${@:2}"
