#pragma once

// Everything but the Eigen adapter, which is kwise/eigen.hpp.

#include "kwise/blocks.hpp"
#include "kwise/build_info.hpp"
#include "kwise/cluster.hpp"
#include "kwise/cops.hpp"
#include "kwise/cswkm.hpp"
#include "kwise/describe.hpp"
#include "kwise/errors.hpp"
#include "kwise/io.hpp"
#include "kwise/kl_cluster.hpp"
#include "kwise/monitor.hpp"
#include "kwise/qc_kmeans.hpp"
#include "kwise/rules.hpp"
#include "kwise/session.hpp"
#include "kwise/silhouette.hpp"
#include "kwise/subkmeans.hpp"
