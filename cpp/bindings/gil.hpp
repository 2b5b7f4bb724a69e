#pragma once

// Giving up and taking the GIL.
//
// While the interpreter exits, Python before 3.14 ends a daemon thread that asks for the GIL by
// unwinding its stack. That aborts the process at the first destructor or catch-all on the way. So
// each call that may ask for the GIL parks such a thread for good, as later versions do themselves.

#include <pybind11/pybind11.h>

#include <chrono>
#include <thread>

namespace kwise::bindings {

/// Runs a call into Python's C API, which throws no exception of its own.
template <class Call>
PYBIND11_NOINLINE void parking_at_exit(const Call& call) {
  struct Park {
    bool unwinding = true;
    ~Park() {
      while (unwinding) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } park;
  call();
  park.unwinding = false;
}

/// Runs a library call with the GIL released.
template <class Call>
auto released(const Call& call) {
  struct Release {
    PyThreadState* state = PyEval_SaveThread();
    ~Release() {
      parking_at_exit([this] { PyEval_RestoreThread(state); });
    }
  } const release;
  return call();
}

/// Holds the GIL during a callback from the library.
class Acquire {
 public:
  Acquire() {
    parking_at_exit([this] { state_ = PyGILState_Ensure(); });
  }
  ~Acquire() { PyGILState_Release(state_); }
  Acquire(const Acquire&) = delete;
  Acquire& operator=(const Acquire&) = delete;

 private:
  PyGILState_STATE state_ = PyGILState_UNLOCKED;
};

/// Calls a Python function, which may give up the GIL and ask for it again.
template <class... Arguments>
pybind11::object call_python(pybind11::handle function, const Arguments&... arguments) {
  const pybind11::tuple packed = pybind11::make_tuple(arguments...);
  PyObject* result = nullptr;
  parking_at_exit([&] { result = PyObject_CallObject(function.ptr(), packed.ptr()); });
  if (result == nullptr) throw pybind11::error_already_set();
  return pybind11::reinterpret_steal<pybind11::object>(result);
}

}  // namespace kwise::bindings
