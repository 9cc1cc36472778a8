cmake_minimum_required(VERSION 3.20)
project(acme C)

find_package(evc 1.0 REQUIRED)
evc_generate(pmus FILES acme_c1.yaml ${EVC_DBDIR}/software.yaml)

add_executable(main main.c)
target_link_libraries(main PRIVATE pmus)
